"""Reading word lists: parsers make tables, one scoring ranks their readings, the best is taken."""
