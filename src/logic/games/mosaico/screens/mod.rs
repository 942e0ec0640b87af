//! One state machine for each of Mosaico's screens.
