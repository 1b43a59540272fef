"""How implementations of MIF 0.1 hand a memory to one another."""

from memconform.formats.mif_0_1.routes import ONLY_IN_1, ROUTES
from memconform.formats.mif_1.exchange import SAMPLES, forms

_SAMPLES = {name: parts for name, parts in SAMPLES.items() if name not in ONLY_IN_1}
_SAMPLES["relationships"] = {"relationships": [{"type": "DerivedFrom", "target": "urn:mif:log"}]}

FORMS = forms(ROUTES, _SAMPLES)
