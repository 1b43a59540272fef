"""The properties of MIF 1.x."""

from memconform.formats.mif_1.judge import JUDGE
from memconform.formats.mif_1.memories import FIELDS
from memconform.formats.mif_1.properties import Version
from memconform.formats.mif_1.routes import ROUTES

PROPERTIES = list(Version(JUDGE, ROUTES, FIELDS, "bundle").properties())
