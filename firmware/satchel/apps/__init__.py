"""The screens. `routes` lists the modes; each is loaded when opened and dropped when left."""
