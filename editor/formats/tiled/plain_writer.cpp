#include <cmath>

#include "editor/formats/tiled/plain_objects.hpp"
#include "shared/base/text.hpp"

namespace skerry::tiled {
namespace {

/// Neither syntax escapes these.
bool is_plain_text(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '<' &&
           letter != '>' && letter != '&';
  });
}

template <class... Parts>
void put(std::string& out, const Parts&... parts) {
  (append(out, parts), ...);
}

/// Whole numbers have no exponent.
void put_number(std::string& out, std::string_view before, double number, std::string_view after = {}) {
  out += before;
  std::abs(number) < 1e15 && number == std::floor(number) ? append(out, static_cast<int64_t>(number))
                                                          : append(out, number);
  out += after;
}

void put_value(std::string& out, const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) out += *flag ? "true" : "false";
  if (const auto* whole = std::get_if<int64_t>(&value)) append(out, *whole);
  if (const auto* number = std::get_if<double>(&value)) append(out, *number);
  if (const auto* text = std::get_if<std::string>(&value)) out += *text;
}

std::string_view shape_name(const PlainObject& object) {
  return object.entity.shape == Shape::point && object.gid != 0
             ? ""
             : plain_shape_names[static_cast<size_t>(object.entity.shape)];
}

void put_xml_children(std::string& out, const Entity& entity, std::string_view shape) {
  if (!entity.fields.empty()) out += " <properties>\n";
  for (const Field& field : entity.fields) {
    put(out, "  <property name=\"", field.name);
    if (!std::holds_alternative<std::string>(field.value))
      put(out, "\" type=\"", plain_type_names[field.value.index()]);
    out += "\" value=\"";
    put_value(out, field.value);
    out += "\"/>\n";
  }
  if (!entity.fields.empty()) out += " </properties>\n";
  if (shape.empty()) return;
  put(out, " <", shape);
  if (shape.starts_with("poly")) {
    out += " points=\"";
    for (const Vec2& point : entity.points) {
      put_number(out, &point == entity.points.data() ? "" : " ", point.x);
      put_number(out, ",", point.y);
    }
    out += '"';
  }
  out += "/>\n";
}

void put_json_properties(std::string& out, const Fields& fields) {
  for (const Field& field : fields) {
    const char* quote = std::holds_alternative<std::string>(field.value) ? "\"" : "";
    put(out, &field == fields.data() ? R"(,"properties":[)" : ",", R"({"name":")", field.name,
        R"(","type":")", plain_type_names[field.value.index()], R"(","value":)", quote);
    put_value(out, field.value);
    put(out, quote, &field == &fields.back() ? "}]" : "}");
  }
}

constexpr size_t usual_text_size = 160;

}  // namespace

bool is_plain_object(const Entity& entity) {
  return is_plain_text(entity.name) && is_plain_text(entity.type) &&
         std::all_of(entity.fields.begin(), entity.fields.end(), [](const Field& field) {
           const auto* text = std::get_if<std::string>(&field.value);
           const auto* number = std::get_if<double>(&field.value);
           return field.value.index() < plain_type_names.size() && field.type_name.empty() &&
                  is_plain_text(field.name) && (!text || is_plain_text(*text)) &&
                  (!number || std::isfinite(*number));
         });
}

std::string plain_xml(const PlainObject& object) {
  const Entity& entity = object.entity;
  std::string out;
  out.reserve(usual_text_size);
  put(out, "<object id=\"", object.id, '"');
  if (!entity.name.empty()) put(out, " name=\"", entity.name, '"');
  if (!entity.type.empty()) put(out, " type=\"", entity.type, '"');
  if (object.gid != 0) put(out, " gid=\"", object.gid, '"');
  put_number(out, " x=\"", entity.position.x, "\"");
  put_number(out, " y=\"", entity.position.y, "\"");
  if (entity.size.x != 0) put_number(out, " width=\"", entity.size.x, "\"");
  if (entity.size.y != 0) put_number(out, " height=\"", entity.size.y, "\"");
  if (entity.rotation != 0) put_number(out, " rotation=\"", entity.rotation, "\"");
  if (!entity.visible) out += " visible=\"0\"";
  const std::string_view shape = shape_name(object);
  const bool empty = shape.empty() && entity.fields.empty();
  out += empty ? "/>" : ">\n";
  put_xml_children(out, entity, shape);
  if (!empty) out += "</object>";
  return out;
}

std::string plain_json(const PlainObject& object) {
  const Entity& entity = object.entity;
  const std::string_view shape = shape_name(object);
  std::string out;
  out.reserve(usual_text_size);
  out += shape == "ellipse" ? R"({"ellipse":true,)" : "{";
  if (object.gid != 0) put(out, R"("gid":)", object.gid, ',');
  put_number(out, R"("height":)", entity.size.y);
  put(out, R"(,"id":)", object.id, R"(,"name":")", entity.name,
      shape == "point" ? R"(","point":true)" : "\"");
  if (shape.starts_with("poly")) {
    put(out, ",\"", shape, "\":[");
    for (const Vec2& point : entity.points) {
      put_number(out, &point == entity.points.data() ? R"({"x":)" : R"(,{"x":)", point.x);
      put_number(out, R"(,"y":)", point.y, "}");
    }
    out += ']';
  }
  put_json_properties(out, entity.fields);
  put_number(out, R"(,"rotation":)", entity.rotation);
  put(out, R"(,"type":")", entity.type, R"(","visible":)", entity.visible ? "true" : "false");
  put_number(out, R"(,"width":)", entity.size.x);
  put_number(out, R"(,"x":)", entity.position.x);
  put_number(out, R"(,"y":)", entity.position.y, "}");
  return out;
}

}  // namespace skerry::tiled
