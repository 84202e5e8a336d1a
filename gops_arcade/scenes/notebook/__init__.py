"""A rival's bids, plotted."""
