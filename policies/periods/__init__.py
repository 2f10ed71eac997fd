"""Periods: found in what people type, and written back into a call's arguments."""

from policies.periods.mentions import PeriodMention, depends_on_today, find_periods
from policies.periods.period import Grain, Period
from policies.periods.slots import PeriodSlot, period_slots

__all__ = ["Grain", "Period", "PeriodMention", "PeriodSlot", "depends_on_today", "find_periods", "period_slots"]
