mod.kind("egg", { label = "🥚", color = "ivory", text_color = "#000", badge = 1 })
mod.kind("hen")
mod.kind("post", { fixed = true, label = "" })

return { "egg", "egg", "hen", loaded_as = ... }
