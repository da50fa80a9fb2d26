//! Tests of formulas and templates.
