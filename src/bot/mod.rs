//! Players that send commands.
