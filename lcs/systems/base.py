"""What `lcs run`, experiments, the lab and saved files need of a system."""

from lcs.engine import Engine, Storable


class System(Engine, Storable):
    """The base of the engines that learn a problem."""
