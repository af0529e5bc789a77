"""Reading what people paste or upload: word lists, dictionaries and class rosters.

1. Bytes to rows: `files`, with `text_rows` and `office`. These know nothing about words.
2. Rows to entries: `layout`, which tells a list's entries from its titles and clues.
3. Entries to words: `reader`, with `forms`.

`roster` takes the rows of the first stage to pupils' names.
"""
