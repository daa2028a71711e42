//! What `check --json` reports, in brief.

use serde_json::Value;

pub fn diagnostics(report: &Value) -> &[Value] {
    report["diagnostics"].as_array().unwrap()
}

/// `file:line severity code`, without the folders. A fault of the whole file is on line 0.
pub fn brief_one(fault: &Value) -> String {
    let text = |key: &str| fault[key].as_str().unwrap();
    let file = text("file").rsplit(['/', '\\']).next().unwrap();
    let line = fault["line"].as_u64().unwrap_or(0);
    format!("{file}:{line} {} {}", text("severity"), text("code"))
}

pub fn brief(report: &Value) -> Vec<String> {
    diagnostics(report).iter().map(brief_one).collect()
}
