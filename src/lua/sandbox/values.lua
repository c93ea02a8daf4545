-- What the host's other Lua files share.
local native, host = ...
local type, next = type, next

---Raises an error whose place is the mod's line, not the host's.
---@param message string
function host.fail(message, ...)
  error(string.format(message, ...), 0)
end

---A deep view that refuses changes.
---@param data table
---@param what string
---@return table
function host.read_only(data, what)
  for key, value in next, data do
    if type(value) == "table" then data[key] = host.read_only(value, what) end
  end
  return setmetatable({}, {
    __index = data,
    __len = function() return #data end,
    __newindex = function() host.fail("%s is read-only", what) end,
    __metatable = native.LOCKED,
    fields = function() return host.sorted_keys(data) end,
  })
end

---`t[key]` as a mod would get it, through any metatable.
---@param t table
---@param key any
---@return any
function host.index(t, key)
  return t[key]
end
