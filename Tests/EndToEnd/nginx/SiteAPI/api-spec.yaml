openapi: 3.1.0
info: { title: Site, version: "1" }
paths:
  /{name}:
    get:
      operationId: getNumbers
      parameters: [{ name: name, in: path, required: true, schema: { type: string } }]
      responses:
        "200":
          description: The numbers from 0 to 9,999.
          content: { application/json: { schema: { type: array, items: { type: integer } } } }
