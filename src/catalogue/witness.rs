//! What a payload wrote to the witness descriptor.
