"""Reading a sheet as counts, water, lakes or plain values, with a fate for every column."""
