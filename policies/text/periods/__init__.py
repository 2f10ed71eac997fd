"""Periods: found in what people type, and written back into a call's arguments."""

from policies.text.periods.mentions import PeriodMention, depends_on_today, find_periods
from policies.text.periods.period import Grain, Period
from policies.text.periods.slots import PeriodSlot, period_slots

__all__ = ["Grain", "Period", "PeriodMention", "PeriodSlot", "depends_on_today", "find_periods", "period_slots"]
