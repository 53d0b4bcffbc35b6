"""The contest site: a Django project and its one app."""
