picture-shows = { $view ->
    [histogram] The outcomes:
    [bloch] Each qubit's arrow, in order:
   *[state] The state:
} { $entries }.
picture-as-text = If no picture appears, the format `text` draws it in characters.
picture-saved = It is also saved as { $path }
