"""What the site adds to Markdown: widgets, examples, citations, terms, tables and maths."""
