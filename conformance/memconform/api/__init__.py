"""All that the author of a format imports from the suite (docs/guides/add-a-format.md).

`Format` is the place to start. Each of its methods returns a type from one module of this
package. They are separate modules so that `check` loads only the few that it needs.
"""

from memconform.api.format import Format
from memconform.api.sample import Sample

__all__ = ["Format", "Sample"]
