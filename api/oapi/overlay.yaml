# Where the server wants other Go types than a client does.
overlay: 1.0.0
info: {title: The server's Go types, version: 1.0.0}
actions:
  # Request fields in which null means something other than leaving the field out get the generator's nullable type.
  # Its nullable-type option would also change every answer, at the cost of a map for each field.
  - target: $.components.schemas['NewRound','RoundChanges'].properties.date
    update:
      x-go-type: nullable.Nullable[openapi_types.Date]
      x-go-type-skip-optional-pointer: true
  - target: $.components.schemas['NewRound','RoundChanges'].properties.closes_at
    update:
      x-go-type: nullable.Nullable[time.Time]
      x-go-type-skip-optional-pointer: true
  - target: $.components.schemas['NewRound','RoundChanges'].properties['start_time','time_zone','venue']
    update:
      x-go-type: nullable.Nullable[string]
      x-go-type-skip-optional-pointer: true
  # An event is a plain struct, since a union is encoded through a map.
  - target: $.components.schemas.Event['oneOf','discriminator']
    remove: true
  # Package fault has the codes.
  - target: $.components.schemas.ProblemCode.enum
    remove: true
