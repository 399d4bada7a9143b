"""The screens, the widgets that they share, and the app that runs them."""
