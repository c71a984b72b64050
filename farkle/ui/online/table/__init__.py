"""An online game on the table: its playback, notices, reactions and sheets."""
