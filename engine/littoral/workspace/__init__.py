"""The application that `littoral open` serves: its screens, and the editor of drafts."""
