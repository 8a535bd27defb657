//! Turns a JSON value into a type, and says where it does not fit.
//!
//! serde compiles each type's reader once for every deserializer, and once for every kind of value that the deserializer
//! may hand it. With some thousand types that is megabytes. So there is one deserializer here, for keys and values alike,
//! and it hands a type only the kind of value that it asks for.

use std::fmt::Display;

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, Error as _, Expected, MapAccess,
    SeqAccess, Unexpected, VariantAccess, Visitor,
};
use serde_json::{Number, Value};

use super::json::{JsonPath, TypeMismatch};

pub fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, TypeMismatch> {
    T::deserialize(JsonNode::Value(value)).map_err(TypeMismatch::from)
}

/// An error on its way out, which gains a step of its path at each level. It is boxed to keep every result small.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.1)]
struct RisingError(Box<(Vec<PathStep>, String)>);

#[derive(Debug)]
enum PathStep {
    Key(String),
    Index(usize),
}

impl RisingError {
    #[inline(never)]
    fn under_key(mut self, key: &str) -> Self {
        self.0.0.push(PathStep::Key(key.to_owned()));
        self
    }

    #[inline(never)]
    fn under_index(mut self, index: usize) -> Self {
        self.0.0.push(PathStep::Index(index));
        self
    }
}

impl de::Error for RisingError {
    fn custom<T: Display>(cause: T) -> Self {
        Self(Box::new((Vec::new(), cause.to_string())))
    }

    /// serde_json has JSON's own words for what was found.
    #[inline(never)]
    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(serde_json::Error::invalid_type(found, expected))
    }
}

impl From<RisingError> for TypeMismatch {
    fn from(error: RisingError) -> Self {
        let ((steps, cause), mut path, mut place) = (*error.0, JsonPath::new(), String::new());
        for step in steps.into_iter().rev() {
            place += &match &step {
                PathStep::Index(index) => format!("[{index}]"),
                PathStep::Key(key) if path.is_empty() => key.clone(),
                PathStep::Key(key) => format!(".{key}"),
            };
            path.push(match step {
                PathStep::Index(index) => index.to_string(),
                PathStep::Key(key) => key,
            });
        }
        Self { message: if path.is_empty() { cause } else { format!("{place}: {cause}") }, path }
    }
}

#[derive(Clone, Copy)]
enum JsonNode<'de> {
    Value(&'de Value),
    Key(&'de str),
}

type Typed<T> = Result<T, RisingError>;

impl<'de> JsonNode<'de> {
    #[inline(never)]
    fn refuse(self, expected: &dyn Expected) -> RisingError {
        let found = match self {
            Self::Key(text) => Unexpected::Str(text),
            Self::Value(Value::String(text)) => Unexpected::Str(text),
            Self::Value(Value::Null) => Unexpected::Unit,
            Self::Value(&Value::Bool(truth)) => Unexpected::Bool(truth),
            Self::Value(Value::Array(_)) => Unexpected::Seq,
            Self::Value(Value::Object(_)) => Unexpected::Map,
            Self::Value(Value::Number(number)) => match number.as_i64() {
                Some(whole) => Unexpected::Signed(whole),
                None => Unexpected::Float(number.as_f64().unwrap_or_default()),
            },
        };
        RisingError::invalid_type(found, expected)
    }

    fn text(self) -> Option<&'de str> {
        match self {
            Self::Key(text) => Some(text),
            Self::Value(value) => value.as_str(),
        }
    }

    /// A key is a number if it spells one.
    #[inline(never)]
    fn number(self) -> Option<Number> {
        match self {
            Self::Key(text) => text.parse().ok(),
            Self::Value(value) => value.as_number().cloned(),
        }
    }

    /// A variant is its name, or an object with that as its one key.
    #[inline(never)]
    fn variant(self, expected: &dyn Expected) -> Typed<JsonVariant<'de>> {
        match self {
            Self::Value(Value::Object(entries)) => match entries.iter().next() {
                Some((name, value)) if entries.len() == 1 => Ok(JsonVariant { name, value: Some(value) }),
                _ => Err(RisingError::invalid_value(Unexpected::Map, &"map with a single key")),
            },
            _ => {
                self.text().map(|name| JsonVariant { name, value: None }).ok_or_else(|| self.refuse(expected))
            }
        }
    }
}

/// Each of `methods` does as `target` does, whatever else it is told.
macro_rules! forward {
    ($target:ident: $($method:ident($($told:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $told,)* visitor: V) -> Typed<V::Value> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for JsonNode<'de> {
    type Error = RisingError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Typed<V::Value> {
        match self {
            Self::Key(_) | Self::Value(Value::String(_)) => self.deserialize_str(visitor),
            Self::Value(Value::Null) => visitor.visit_unit(),
            Self::Value(Value::Bool(_)) => self.deserialize_bool(visitor),
            Self::Value(Value::Number(_)) => self.deserialize_f64(visitor),
            Self::Value(Value::Array(_)) => self.deserialize_seq(visitor),
            Self::Value(Value::Object(_)) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Typed<V::Value> {
        let Self::Value(&Value::Bool(truth)) = self else { return Err(self.refuse(&visitor)) };
        visitor.visit_bool(truth)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Typed<V::Value> {
        let Self::Value(Value::Null) = self else { return Err(self.refuse(&visitor)) };
        visitor.visit_unit()
    }

    #[inline(never)]
    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Typed<V::Value> {
        let Some(number) = self.number() else { return Err(self.refuse(&visitor)) };
        match (number.as_u64(), number.as_i64()) {
            (Some(whole), _) => visitor.visit_u64(whole),
            (_, Some(negative)) => visitor.visit_i64(negative),
            _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
        }
    }

    #[inline(never)]
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Typed<V::Value> {
        let Some(text) = self.text() else { return Err(self.refuse(&visitor)) };
        visitor.visit_borrowed_str(text)
    }

    #[inline(never)]
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Typed<V::Value> {
        let Self::Value(Value::Array(all)) = self else { return Err(self.refuse(&visitor)) };
        let mut elements = JsonElements { all, read: 0 };
        let list = visitor.visit_seq(&mut elements)?;
        if elements.read < all.len() {
            return Err(RisingError::invalid_length(all.len(), &"fewer elements in array"));
        }
        Ok(list)
    }

    #[inline(never)]
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Typed<V::Value> {
        let Self::Value(Value::Object(entries)) = self else { return Err(self.refuse(&visitor)) };
        visitor.visit_map(&mut JsonEntries { rest: entries.iter(), current: ("", &Value::Null) })
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Typed<V::Value> {
        if let Self::Value(Value::Null) = self { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Typed<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    #[inline(never)]
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Typed<V::Value> {
        let variant = self.variant(&"string or map")?;
        visitor.visit_enum(variant)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Typed<V::Value> {
        visitor.visit_unit()
    }

    forward!(deserialize_f64: deserialize_f32() deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64()
        deserialize_i128() deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_u128());
    forward!(deserialize_str: deserialize_char() deserialize_string() deserialize_identifier());
    forward!(deserialize_seq: deserialize_bytes() deserialize_byte_buf() deserialize_tuple(usize)
        deserialize_tuple_struct(&str, usize));
    forward!(deserialize_map: deserialize_struct(&str, &[&str]));
    forward!(deserialize_unit: deserialize_unit_struct(&str));
}

struct JsonElements<'de> {
    all: &'de [Value],
    read: usize,
}

impl<'de> SeqAccess<'de> for JsonElements<'de> {
    type Error = RisingError;

    #[inline(never)]
    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Typed<Option<S::Value>> {
        let Some(value) = self.all.get(self.read) else { return Ok(None) };
        self.read += 1;
        match seed.deserialize(JsonNode::Value(value)) {
            Ok(element) => Ok(Some(element)),
            Err(error) => Err(error.under_index(self.read - 1)),
        }
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.all.len() - self.read)
    }
}

struct JsonEntries<'de> {
    rest: serde_json::map::Iter<'de>,
    current: (&'de str, &'de Value),
}

impl<'de> JsonEntries<'de> {
    #[inline(never)]
    fn advance(&mut self) -> Option<&'de str> {
        let (key, value) = self.rest.next()?;
        self.current = (key, value);
        Some(key)
    }
}

impl<'de> MapAccess<'de> for JsonEntries<'de> {
    type Error = RisingError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Typed<Option<S::Value>> {
        let Some(key) = self.advance() else { return Ok(None) };
        match seed.deserialize(JsonNode::Key(key)) {
            Ok(key) => Ok(Some(key)),
            Err(error) => Err(error.under_key(key)),
        }
    }

    #[inline(never)]
    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Typed<S::Value> {
        read_under(self.current, seed)
    }
}

fn read_under<'de, S: DeserializeSeed<'de>>((key, value): (&str, &'de Value), seed: S) -> Typed<S::Value> {
    match seed.deserialize(JsonNode::Value(value)) {
        Err(error) => Err(error.under_key(key)),
        read => read,
    }
}

#[derive(Clone, Copy)]
struct JsonVariant<'de> {
    name: &'de str,
    value: Option<&'de Value>,
}

impl<'de> JsonVariant<'de> {
    #[inline(never)]
    fn entry(self) -> Typed<(&'de str, &'de Value)> {
        let lacks =
            || RisingError::custom(format_args!("`{0}` needs a value, as in {{\"{0}\": ...}}", self.name));
        Ok((self.name, self.value.ok_or_else(lacks)?))
    }
}

impl<'de> EnumAccess<'de> for JsonVariant<'de> {
    type Error = RisingError;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Typed<(S::Value, Self)> {
        Ok((seed.deserialize(JsonNode::Key(self.name))?, self))
    }
}

impl<'de> VariantAccess<'de> for JsonVariant<'de> {
    type Error = RisingError;

    #[inline(never)]
    fn unit_variant(self) -> Typed<()> {
        read_under((self.name, self.value.unwrap_or(&Value::Null)), std::marker::PhantomData)
    }

    #[inline(never)]
    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Typed<S::Value> {
        read_under(self.entry()?, seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Typed<V::Value> {
        JsonNode::Value(self.entry()?.1).deserialize_seq(visitor).map_err(|error| error.under_key(self.name))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Typed<V::Value> {
        JsonNode::Value(self.entry()?.1).deserialize_map(visitor).map_err(|error| error.under_key(self.name))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;
    use serde_json::json;

    use super::*;

    #[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
    #[serde(rename_all = "snake_case", deny_unknown_fields)]
    enum Sample {
        Plain,
        One(Option<i8>),
        Two(bool, String),
        Named { by_number: BTreeMap<u8, Vec<Sample>>, by_name: BTreeMap<Sample, u64> },
    }

    #[test]
    fn it_reads_what_serde_json_reads() {
        let inner = json!(["plain", {"plain": null}, {"one": -3}, {"one": null}, {"two": [true, "a"]}]);
        let value = json!({"named": {"by_number": {"7": inner}, "by_name": {"plain": u64::MAX}}});
        assert_eq!(from_value::<Sample>(&value).unwrap(), Sample::deserialize(&value).unwrap());
    }

    #[test]
    fn a_mismatch_has_the_path_to_it() {
        let named = |fields| json!({"named": fields});
        for (value, path, message) in [
            (json!(null), "", "invalid type: null, expected string or map"),
            (json!("one"), "", "`one` needs a value"),
            (json!({"two": [true, "a", 1]}), "two", "two: invalid length 3"),
            (named(json!([{}, {}])), "named", "named: invalid type: sequence"),
            (named(json!({"by_name": {}})), "named", "named: missing field `by_number`"),
            (named(json!({"by_nmae": {}})), "named by_nmae", "named.by_nmae: unknown field"),
            (named(json!({"by_name": {"plian": 1}})), "named by_name plian", "plian: unknown variant"),
            (named(json!({"by_number": {"x": []}})), "named by_number x", "string \"x\", expected u8"),
            (
                named(json!({"by_number": {"1": ["plain", {"one": 200}]}})),
                "named by_number 1 1 one",
                "named.by_number.1[1].one: invalid value: integer `200`",
            ),
        ] {
            let mismatch = from_value::<Sample>(&value).unwrap_err();
            assert_eq!(mismatch.path.join(" "), path);
            assert!(mismatch.message.contains(message), "{}", mismatch.message);
        }
    }
}
