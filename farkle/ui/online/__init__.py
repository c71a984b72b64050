"""The online screens, and the hub that keeps every game up to date behind them."""
