//! Tabs, with a database in memory.

mod storage;
mod support;
mod tabs;
