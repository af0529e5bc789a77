"""Reading people's word files and pasted lists, in three stages.

1. Bytes to rows: `files`, with `text_rows` and `office`. These know nothing about words.
2. Rows to entries: `entries`, with `tables`, `layout`, `lines` and `titles`.
3. Entries to words: `reader`, with `forms`.
"""
