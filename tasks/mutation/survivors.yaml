survivors: []
