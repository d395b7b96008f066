//! Derives the content schema.
