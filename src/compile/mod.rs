//! compile


pub mod people;
