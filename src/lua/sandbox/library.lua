-- The standard library as mods see it: an allow-list, with everything that could spin inside C metered.
local native, host = ...
local type, select, pcall = type, select, pcall
local fail, describe, integer, charge = host.fail, native.describe, native.integer, native.charge

---@param library table
---@param names string
---@return table
local function copy(library, names)
  local copied = {}
  for name in string.gmatch(names, "%S+") do copied[name] = library[name] end
  return copied
end

---Charges for functions that can do much more than they allocate. They are replaced where they are,
---because Lua looks there for the name to put in their errors.
---@param library table
---@param measures table<string, string> by name; see `work.rs`
local function meter(library, measures)
  for name, measure in next, measures do library[name] = native.metered(library[name], measure) end
end

meter(_G, { tonumber = "text" })
meter(string, { byte = "results", pack = "text", packsize = "text", unpack = "text" })
meter(string, { lower = "text", reverse = "text", upper = "text" })
meter(table, { unpack = "results" })
meter(utf8, { codepoint = "results", len = "answer", offset = "count" })

local base = copy(_G, "_VERSION assert error ipairs rawequal select tonumber type")
local strings = copy(string, "byte char len lower pack packsize reverse sub unpack upper")
local tables = copy(table, "pack unpack")
local maths = copy(math, [[abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger
  modf pi rad sin sqrt tan tointeger type ult]])

host.base = base
host.libraries = {
  string = strings,
  table = tables,
  math = maths,
  utf8 = copy(utf8, "char charpattern codepoint codes len offset"),
}

base.pairs = host.pairs
base.next = host.next
base.tostring = host.tostring
tables.sort = host.sort
maths.random = native.random

local function unless_stopped(ok, ...)
  if ok then return true, ... end
  return false, native.caught((...))
end

function base.pcall(...)
  return unless_stopped(pcall(...))
end

-- The handler runs afterwards: inside an error raised by the budget, it would run unmetered.
local function handle(handler, ok, ...)
  if ok then return true, ... end
  local _, handled = base.pcall(handler, (...))
  return false, handled
end

function base.xpcall(action, handler, ...)
  return handle(handler, base.pcall(action, ...))
end

function base.print(...)
  if not native.is_heard() then return end
  local parts = table.pack(...)
  for i = 1, parts.n do parts[i] = host.inspect(parts[i]) end
  native.print(table.concat(parts, "\t"))
end

function strings.rep(text, count, separator)
  if text == "" and (separator or "") == "" then return "" end
  local result = string.rep(text, count, separator)
  charge(#result // 16)
  return result
end

function strings.find(text, pattern, start, plain)
  if plain then
    local first = native.find_plain(text, pattern, tonumber(start))
    if not first then return nil end
    return first, first + string.len(pattern) - 1
  end
  native.meter_find(text, pattern, tonumber(start))
  return string.find(text, pattern, start)
end

function strings.match(text, pattern, start)
  native.meter_find(text, pattern, tonumber(start))
  return string.match(text, pattern, start)
end

function strings.gmatch(text, pattern, start)
  native.meter_gmatch(text, pattern, tonumber(start))
  return host.short_lived(string.gmatch(text, pattern, start))
end

function strings.gsub(text, pattern, replacement, limit)
  native.meter_gsub(text, pattern)
  -- A long replacement is scanned for every match, even when it expands to nothing.
  if type(replacement) == "string" and #replacement > 64 then charge(#replacement // 64 * #tostring(text)) end
  return string.gsub(text, pattern, replacement, limit)
end

function strings.format(format, ...)
  native.check_format(format, ...)
  local values = table.pack(...)
  for i = 1, values.n do
    local kind = type(values[i])
    if kind == "table" or kind == "function" then values[i] = host.tostring(values[i]) end
  end
  return (string.format(format, table.unpack(values, 1, values.n)))
end

---@param first any
---@param last any
local function charge_range(first, last)
  -- In floats, which cannot wrap around.
  local count = integer(last, "the last index") + 0.0 - integer(first, "the first index")
  if count > 64 then charge(math.min(count, 1e15)) end
end

function tables.move(from, first, last, at, to)
  charge_range(first, last)
  return (table.move(from, first, last, at, to))
end

---@param list any
---@param caller string
---@return integer
local function length_of(list, caller)
  if type(list) ~= "table" then fail("table.%s needs a table, not %s", caller, describe(list)) end
  return integer(#list, "a list's length")
end

function tables.concat(list, separator, first, last)
  first = first or 1
  last = last or length_of(list, "concat")
  charge_range(first, last)
  return (table.concat(list, separator, first, last))
end

function tables.insert(list, ...)
  local length = length_of(list, "insert")
  local count = select("#", ...)
  if count == 1 then
    list[length + 1] = ...
    return
  end
  if count ~= 2 then fail("table.insert takes a list, maybe a position, and a value") end
  local at, value = ...
  at = integer(at, "the position")
  if at < 1 or at > length + 1 then fail("table.insert: position %d is outside the list", at) end
  tables.move(list, at, length, at + 1)
  list[at] = value
end

function tables.remove(list, at)
  local length = length_of(list, "remove")
  at = at == nil and length or integer(at, "the position")
  if at ~= length and (at < 1 or at > length + 1) then fail("table.remove: position %d is outside the list", at) end
  local value = list[at]
  if at < length then tables.move(list, at + 1, length, at) end
  list[math.max(at, length)] = nil
  return value
end

-- `text:name()` reaches the running mod's own `string`. So the host's code never calls strings that way.
local string_meta = getmetatable("")
string_meta.__metatable = native.LOCKED
function string_meta.__index(_, name)
  local mod = host.running_mod()
  return (mod and mod.libraries.string or strings)[name]
end
