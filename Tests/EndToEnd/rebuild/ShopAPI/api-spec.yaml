openapi: 3.1.0
info: { title: Shop, version: "1" }
paths:
  /toy:
    get:
      operationId: getToy
      responses:
        "200":
          description: The toy of the day.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Toy" }
components:
  schemas:
    Toy:
      type: object
      required: [name]
      properties:
        name: { type: string, examples: [Ball] }
