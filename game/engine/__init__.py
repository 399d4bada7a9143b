"""The window, the loop, input, drawing and sound. It knows no particular scene."""
