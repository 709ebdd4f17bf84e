openapi: 3.1.0
info: { title: Soak, version: "1" }
security: [{ bearer: [] }]
paths:
  /calls/{number}:
    parameters: [{ name: number, in: path, required: true, schema: { type: integer } }]
    get:
      operationId: read
      responses: &receipt
        "200":
          description: The number that was sent.
          content: { application/json: { schema: { $ref: "#/components/schemas/Receipt" } } }
    post:
      operationId: write
      requestBody: &number
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Receipt" } } }
      responses: *receipt
  /counters/{number}:
    parameters: [{ name: number, in: path, required: true, schema: { type: integer } }]
    get:
      operationId: readCounter
      responses: &count
        "200":
          description: The counter's value.
          content: { application/json: { schema: { type: integer } } }
    post:
      operationId: raiseCounter
      requestBody: *number
      responses: *count
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
  schemas:
    Receipt:
      type: object
      required: [number]
      properties:
        number: { type: integer }
