openapi: 3.1.0
info: {title: Parcel, version: "1", description: A property of every kind, for the tests of equality.}
paths:
  /parcels:
    post:
      operationId: sendParcel
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Parcel"}
      responses:
        "204": {description: Sent.}
components:
  schemas:
    Parcel:
      type: object
      required: [name, note, content]
      properties:
        name: {type: string}
        note: {type: [string, "null"]}
        content: {}
        extra: {}
        nickname: {type: [string, "null"]}
        count: {type: integer}
        isFragile: {type: boolean}
        weight: {type: number}
        cost: {type: number, format: decimal}
        sentAt: {type: string, format: date-time}
        dueOn: {type: string, format: date}
        owner: {type: string, format: uuid}
        link: {type: string, format: uri}
        seal: {type: string, format: byte}
        size: {$ref: "#/components/schemas/Size"}
        port: {$ref: "#/components/schemas/Harbor"}
        floor: {$ref: "#/components/schemas/Floor"}
        stamps: {type: array, items: {type: [number, "null"]}}
        marks: {type: object, additionalProperties: {type: string}}
        spot: {$ref: "#/components/schemas/Spot"}
        route: {$ref: "#/components/schemas/Route"}
        amount: {$ref: "#/components/schemas/Amount"}
        carrier: {$ref: "#/components/schemas/Carrier"}
        postcode: {$ref: "#/components/schemas/Postcode"}
        inner: {$ref: "#/components/schemas/Parcel"}
        other: {type: integer}
        comparison: {type: integer}
      additionalProperties: true
    Size: {type: string, enum: [small, large]}
    Harbor: {type: string, enum: [Oslo, Malmö, Riga, Kiel, Cork, Bari, Port of Spain and its anchorages, ""]}
    Floor: {type: integer, enum: [1, 2, 3, 4, 5, 6, 7, 8]}
    Postcode: {type: string}
    Spot:
      type: array
      minItems: 2
      maxItems: 2
      prefixItems: [{type: number}, {type: string}]
    Route:
      type: array
      prefixItems: [{type: string}, {type: integer}]
      items: {type: integer}
    Amount:
      oneOf: [{type: integer}, {type: number}, {type: string}, {type: array, items: {type: integer}}]
    Carrier:
      oneOf:
        - $ref: "#/components/schemas/Van"
        - $ref: "#/components/schemas/Bike"
        - $ref: "#/components/schemas/Drone"
      discriminator: {propertyName: kind}
    Van: {type: object, properties: {doors: {type: integer}}}
    Bike: {type: object, properties: {kind: {type: string}, gears: {type: integer}}}
    Drone: {type: object, properties: {rotors: {type: integer}}, additionalProperties: true}
