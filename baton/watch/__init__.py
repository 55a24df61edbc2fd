"""`baton watch`: loads what arrives in a folder, builds, publishes, and tells people."""
