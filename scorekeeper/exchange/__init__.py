"""Archives, score sheets and other apps' files, to and from plain records."""
