"""What an export shows at each level of MIF 0.1 (§13)."""

from memconform.api.levels import LevelNeed
from memconform.formats.mif_1.levels import A_MEMORY, ABOVE_LEVEL_1

# 1.0 made provenance optional. The lists are otherwise the same.
NEEDS = [A_MEMORY, *ABOVE_LEVEL_1, LevelNeed("3", "provenance", ["provenance"])]
