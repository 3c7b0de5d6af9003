//! Reads stored JSON into our types.
//!
//! `serde_json` does the parsing, but its deserializer is compiled again, with its error
//! messages, for each type. This one asks it only for lists, objects and strings, and hands each
//! type its fields in order, which makes the download much smaller. A missing field reads as `null`.

use super::ReadError;
use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, MapAccess, SeqAccess, VariantAccess,
    Visitor,
};
use serde_json::value::RawValue;
use std::fmt;

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unreadable data")
    }
}

impl std::error::Error for ReadError {}

impl de::Error for ReadError {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::Damaged
    }
}

/// The text of one JSON value.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(pub &'a str);

impl<'a> Json<'a> {
    pub fn items(self) -> Result<Vec<Self>, ReadError> {
        let items: Vec<&RawValue> = serde_json::from_str(self.0).map_err(|_| ReadError::Damaged)?;
        Ok(items.into_iter().map(|item| Self(item.get())).collect())
    }

    pub fn fields(self) -> Result<Vec<(&'a str, Self)>, ReadError> {
        let mut parser = serde_json::Deserializer::from_str(self.0);
        parser
            .deserialize_map(Fields)
            .and_then(|fields| parser.end().map(|()| fields))
            .map_err(|_| ReadError::Damaged)
    }

    pub fn field(fields: &[(&str, Self)], wanted: &str) -> Self {
        fields.iter().find(|&&(name, _)| name == wanted).map_or(Self("null"), |&(_, value)| value)
    }

    fn list(self) -> Result<Items<'a>, ReadError> {
        Ok(Items(self.items()?.into_iter()))
    }

    fn in_order(self, names: &[&str]) -> Result<Items<'a>, ReadError> {
        let fields = self.fields()?;
        Ok(Items(names.iter().map(|name| Self::field(&fields, name)).collect::<Vec<_>>().into_iter()))
    }

    /// An enum is `{"Name": value}`, or just `"Name"`.
    fn variant(self, names: &[&str]) -> Result<Variant<'a>, ReadError> {
        let (name, value) = match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(name) => (name, Self("null")),
            None => self.fields()?.pop().ok_or(ReadError::Damaged)?,
        };
        Ok(Variant(names.iter().position(|&known| known == name).ok_or(ReadError::Damaged)? as u32, value))
    }

    fn string(self) -> Result<String, ReadError> {
        serde_json::from_str(self.0).map_err(|_| ReadError::Damaged)
    }
}

struct Fields;

impl<'a> Visitor<'a> for Fields {
    type Value = Vec<(&'a str, Json<'a>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((name, value)) = object.next_entry::<&str, &RawValue>()? {
            fields.push((name, Json(value.get())));
        }
        Ok(fields)
    }
}

struct Items<'a>(std::vec::IntoIter<Json<'a>>);

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = ReadError;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, ReadError> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}

struct Variant<'a>(u32, Json<'a>);

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = ReadError;
    type Variant = Json<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Json<'a>), ReadError> {
        seed.deserialize(self.0.into_deserializer()).map(|variant| (variant, self.1))
    }
}

impl<'a> VariantAccess<'a> for Json<'a> {
    type Error = ReadError;

    fn unit_variant(self) -> Result<(), ReadError> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, ReadError> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_seq(self.list()?)
    }

    fn struct_variant<V: Visitor<'a>>(self, names: &[&str], visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_seq(self.in_order(names)?)
    }
}

/// `method(unused arguments) => |json, visitor| body;`
macro_rules! read {
    ($($($method:ident($($unused:ty),*))+ => |$json:ident, $visitor:ident| $body:expr;)*) => {$($(
        fn $method<V: Visitor<'a>>(self, $(_: $unused,)* $visitor: V) -> Result<V::Value, ReadError> {
            let $json = self;
            $body
        }
    )+)*};
}

impl<'a> Deserializer<'a> for Json<'a> {
    type Error = ReadError;

    read! {
        deserialize_any() => |_json, _visitor| Err(ReadError::Damaged);
        deserialize_bool() => |json, visitor| visitor.visit_bool(json.0.parse().map_err(|_| ReadError::Damaged)?);
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
            => |json, visitor| visitor.visit_u32(json.0.parse().map_err(|_| ReadError::Damaged)?);
        deserialize_string() => |json, visitor| visitor.visit_string(json.string()?);
        deserialize_option()
            => |json, visitor| if json.0 == "null" { visitor.visit_none() } else { visitor.visit_some(json) };
        deserialize_newtype_struct(&'static str) => |json, visitor| visitor.visit_newtype_struct(json);
        deserialize_seq() deserialize_tuple(usize) => |json, visitor| visitor.visit_seq(json.list()?);
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        visitor.visit_seq(self.in_order(names)?)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        visitor.visit_enum(self.variant(names)?)
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 i32 i64 f32 f64 char str bytes byte_buf unit_struct tuple_struct identifier map unit ignored_any
    }
}
