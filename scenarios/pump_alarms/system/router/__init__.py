"""AlarmRoute. Supplied by the vendor and replaced at every upgrade."""
