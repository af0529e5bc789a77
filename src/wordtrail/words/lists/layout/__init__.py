"""Rows to entries. Start at `entries`; each module here uses only those listed after it.

- A table: `tables` finds one, and `columns` chooses its words and clues, by `column_names`.
- Lines: `free_text` reads them together, `titles` sets some aside, `spaces` parts rows of words,
  `items` tells a label from a word, and `lines` cuts one line up.
- `phrases` judges a few words by themselves, and `entry` has the types.
"""
