"""The state of the police and the emergency services."""

from dataclasses import dataclass, field

from gta.sim.law.record import Record
from gta.sim.orders.state import Orders


@dataclass
class Law:
    """Unless it is `responding`, no service sends anyone."""

    responding: bool = True
    record: Record = field(default_factory=Record)
    orders: Orders = field(default_factory=Orders)
