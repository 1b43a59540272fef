"""The properties of MIF 1.x."""

from memconform.formats.mif_1 import FORMAT
from memconform.formats.mif_1.memories import FIELDS
from memconform.formats.mif_1.properties import PropertyMaker
from memconform.formats.mif_1.routes import ROUTES

PROPERTIES = list(PropertyMaker(FORMAT, ROUTES, FIELDS, folder_feature="bundle").properties())
