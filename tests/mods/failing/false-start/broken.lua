local settings = {}

return settings.absent.field
