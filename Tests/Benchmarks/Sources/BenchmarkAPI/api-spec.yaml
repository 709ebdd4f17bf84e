openapi: 3.1.0
info: {title: Benchmark, version: "1"}
paths:
  /breeders:
    get:
      operationId: listBreeders
      x-pagination: {style: link}
      parameters:
        - {name: page, in: query, schema: {type: integer}}
      responses:
        "200":
          description: One page of breeders.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Breeder"}}
  /breeders/{id}:
    get:
      operationId: getBreeder
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer}}
      responses:
        "200":
          description: One breeder.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Breeder"}
components:
  schemas:
    Breeder:
      type: object
      required: [id, accountID, name, email, about, country, isVerified, rating, litterCount, joinedAt, breeds]
      properties:
        id: {type: integer}
        accountID: {type: string, format: uuid}
        name: {type: string}
        email: {type: string}
        about: {type: string}
        country: {type: string, enum: [AU, BR, CA, DE, ES, FR, GB, IE, IT, JP, NL, US]}
        isVerified: {type: boolean}
        rating: {type: number}
        litterCount: {type: integer}
        joinedAt: {type: string, format: date-time}
        kennel: {type: string}
        breeds: {type: array, items: {type: string}}
    Offer:
      type: object
      required: [id, title, cost, imageURL]
      properties:
        id: {type: integer}
        title: {type: string}
        cost: {type: number, format: decimal}
        imageURL: {type: string, format: uri}
    Post:
      type: object
      required: [id, author, postedAt, blocks, replies]
      properties:
        id: {$ref: "#/components/schemas/PostID"}
        author: {$ref: "#/components/schemas/Author"}
        postedAt: {type: string, format: date-time}
        blocks: {type: array, items: {$ref: "#/components/schemas/Block"}}
        replies: {type: array, items: {$ref: "#/components/schemas/Post"}}
    PostID:
      oneOf: [{type: integer}, {type: string}]
    Author:
      type: object
      required: [id, name]
      properties:
        id: {type: integer}
        name: {type: string}
    Block:
      oneOf:
        - $ref: "#/components/schemas/Paragraph"
        - $ref: "#/components/schemas/Photo"
        - $ref: "#/components/schemas/Quote"
      discriminator:
        propertyName: type
        mapping:
          paragraph: "#/components/schemas/Paragraph"
          photo: "#/components/schemas/Photo"
          quote: "#/components/schemas/Quote"
    Paragraph:
      type: object
      required: [type, text]
      properties:
        type: {type: string}
        text: {type: string}
    Photo:
      type: object
      required: [type, file, width, height]
      properties:
        type: {type: string}
        file: {type: string}
        width: {type: integer}
        height: {type: integer}
        caption: {type: string}
    Quote:
      type: object
      required: [type, author, blocks]
      properties:
        type: {type: string}
        author: {$ref: "#/components/schemas/Author"}
        blocks: {type: array, items: {$ref: "#/components/schemas/Block"}}
    Message:
      description: Nothing tells the two apart but the type of the sender's ID, which is read after the quoted message.
      oneOf:
        - $ref: "#/components/schemas/MemberMessage"
        - $ref: "#/components/schemas/GuestMessage"
    MemberMessage:
      type: object
      required: [text, sender]
      properties:
        text: {type: string}
        quoted: {$ref: "#/components/schemas/Message"}
        sender: {$ref: "#/components/schemas/Author"}
    GuestMessage:
      type: object
      required: [text, sender]
      properties:
        text: {type: string}
        quoted: {$ref: "#/components/schemas/Message"}
        sender: {$ref: "#/components/schemas/Guest"}
    Guest:
      type: object
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
