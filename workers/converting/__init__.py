"""From one syntax to the other: circuits, and the code quoted in a sentence."""
