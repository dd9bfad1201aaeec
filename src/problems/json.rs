//! What the readers of JSON inputs and answers share.

use serde_json::Value;

/// What `convert` makes of each item of a list, unless it refuses one.
pub(super) fn list<T>(value: &Value, convert: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    value.as_array()?.iter().map(convert).collect()
}
