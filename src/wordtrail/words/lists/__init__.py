"""Reading people's word files and pasted lists."""
