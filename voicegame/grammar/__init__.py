"""The templates in grammars/, as a parser and as phrases for the recogniser."""
