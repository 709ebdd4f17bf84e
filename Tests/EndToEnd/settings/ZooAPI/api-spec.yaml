# What DogPatch's spec lacks, so that between them they make the generator print each kind of declaration.
openapi: 3.1.0
info: { title: Zoo, version: "1" }
servers:
  - url: https://{region}.zoo.example
    variables: { region: { default: north, enum: [north, south] } }
security: [{ key: [] }, { basic: [] }]
paths:
  /animals/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string, format: uuid } }]
    get:
      operationId: getAnimal
      parameters:
        - { name: near, in: query, style: deepObject, schema: { type: object, properties: { pen: { type: integer } } } }
        - { name: visit, in: cookie, deprecated: true, schema: { type: string } }
      responses:
        "200": &animal
          description: The animal.
          content: { application/json: { schema: { $ref: "#/components/schemas/Animal" } } }
        "4XX": &problem
          description: A refusal.
          content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }
    put:
      operationId: putAnimal
      deprecated: true
      servers: [{ url: "https://intake.zoo.example" }]
      requestBody:
        content:
          application/json: { schema: { $ref: "#/components/schemas/Animal" } }
          application/x-www-form-urlencoded: { schema: { $ref: "#/components/schemas/Problem" } }
      responses: { "200": *animal, "202": *problem, "204": { description: Unchanged. } }
  /news:
    get:
      operationId: getNews
      responses:
        "200":
          description: The news, whole or by the line.
          content:
            text/plain: { schema: { type: string } }
            application/x-ndjson: { schema: { $ref: "#/components/schemas/Animal" } }
components:
  securitySchemes:
    key: { type: apiKey, in: query, name: key }
    basic: { type: http, scheme: basic }
  schemas:
    Animal:
      type: object
      required: [id, name]
      properties:
        id: { type: string, format: uuid, readOnly: true }
        name: { type: string, examples: [Zebra] }
        nickname: { type: [string, "null"] }
        mother: { $ref: "#/components/schemas/Animal" }
        legs: { type: integer, enum: [0, 2, 4], deprecated: true }
        cage: { $ref: "#/components/schemas/Cage" }
        diet: { oneOf: [{ type: string }, { type: array, items: { type: number } }] }
        tags: { $ref: "#/components/schemas/Tags" }
        chip: { type: string, format: byte, writeOnly: true }
      additionalProperties: { type: string }
    Cage:
      deprecated: true
      allOf: [{ $ref: "#/components/schemas/Problem" }, { type: object, properties: { default: { type: boolean } } }]
    Tags: { type: array, items: { type: string } }
    Problem:
      type: object
      properties:
        code: { type: integer, format: int64 }
